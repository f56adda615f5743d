package main

type gtpCmd struct{}
