// Package access says whose games a browser opens. There are no accounts: a
// browser holds a random key, and stored rows name an owner.
//
// Start with [Keyring], which is all that a browser keeps, and [Gate], which changes it.
package access

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// LocalOwner is the data folder's own player.
const LocalOwner = "local"

// keyLength is that of rand.Text.
const keyLength = 26

// Keyring is what a browser keeps.
type Keyring struct {
	Key string
	// Back opens the games that the browser left behind when it followed a link.
	Back string
	// Pupil is the pass of one who has entered a class on this browser. Meanwhile the keys wait.
	Pupil string
	// Notice is what the browser has yet to be told.
	Notice Notice
}

// Notice says why a browser does not have the games that it expects.
type Notice string

// The notices.
const (
	Withdrawn Notice = "link_withdrawn" // the link by which it came in
	BadLink   Notice = "bad_link"       // the printed link that it opened leads nowhere
)

// kind is a key's. The later kinds are harder to come by again.
type kind int

const (
	// private is the key of a private link, which any of its owner's browsers can withdraw.
	private kind = iota
	// printed is the key of the link that is printed at start-up. It is apart from
	// the local player's private link, so that a second device cannot shut out the first.
	printed
	// own is made for one browser and never shown. Its hash is the owner.
	own
)

var prefixes = [...]string{private: "link_", printed: "start_", own: ""}

func (k kind) newKey() string { return prefixes[k] + rand.Text() }

func kindOf(key string) kind {
	k := private
	for !strings.HasPrefix(key, prefixes[k]) {
		k++
	}
	return k
}

// Hash returns the owner of a browser's own key.
func Hash(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:16])
}
