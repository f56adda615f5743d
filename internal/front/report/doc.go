// Package report presents what the arena and the bots produce: a [Match] as
// text or JSON, a [Tournament] as CSV and one self-contained page, a bot's
// [Check] for its author, a class's [Marks], and the printed sheet of [WriteSheet].
package report
