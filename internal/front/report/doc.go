// Package report presents what the arena and the bots produce: a [Match] as
// text or JSON, a [Tournament] as CSV and one self-contained page, a bot's
// [Check] for its author, and a class's [Marks].
package report
