package main

type analysisCmd struct{}
