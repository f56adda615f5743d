package main

type atariSheetCmd struct{}
