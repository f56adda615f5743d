package main

type sgfCmd struct{}
