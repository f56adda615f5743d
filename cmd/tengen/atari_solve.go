package main

type atariSolveCmd struct{}
