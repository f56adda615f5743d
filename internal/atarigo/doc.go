// Package atarigo plays and solves Atari Go on boards of up to nine lines. Both
// halves stand on the bitboards of cells.go and position.go, and read ladders
// with ladder.go.
//
// To play, start with Move, or with NewSearch where something else owns the
// threads. The weaker levels are in levels.go; the strongest is an alpha-beta
// search (alphabeta.go) that threads deepen together (deepen.go).
//
// To solve, start with Solve. Then read verdict.go for what a proof says,
// prover.go for the proof-number search, and count.go for how endings are
// settled. guide.go says where the search should look first, with the network
// that train/atari makes from practice.go's lessons. certify.go writes a proof
// out for package verify, and coordinator.go splits one into jobs for worker.go.
package atarigo
