// Package web holds the page, as built from src into dist by "npm run build".
// To read the page's code, start at src/main.tsx.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files is the built page, with index.html at its root.
var Files, _ = fs.Sub(dist, "dist") // Sub fails only for a malformed name.
