// Package atari plays and solves Atari Go on boards of up to nine lines.
//
// To play, start with Move, or with NewSearch where something else owns the
// threads. The weaker levels are in levels.go; the strongest is an alpha-beta
// search (alphabeta.go) that threads deepen together (deepen.go).
package atari
