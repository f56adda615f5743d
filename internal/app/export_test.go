package app

var KeepPuzzle = (*App).keepPuzzle

var UpdateProgress = (*App).updateProgress
