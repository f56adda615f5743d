package main

type atariMoveCmd struct{}
