package main

type atariCheckCmd struct{}
