package main

type matchCmd struct{}
