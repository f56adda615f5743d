package main

type diagramCmd struct{}
