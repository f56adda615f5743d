package app

var KeepPuzzle = (*App).keepPuzzle
