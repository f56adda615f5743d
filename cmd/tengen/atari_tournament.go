package main

type atariTournamentCmd struct{}
