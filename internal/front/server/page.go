package server

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"tengen/internal/front/api"
)

// pageHandler serves the page's files. Their names never change, so a browser
// asks each time, and is told when its copy will do.
func (s *Server) pageHandler(files fs.FS) http.HandlerFunc {
	fileServer := http.FileServerFS(files)
	etag := sync.OnceValue(func() string { return fingerprint(files) })
	return func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, apiPrefix) || r.Method != http.MethodGet && r.Method != http.MethodHead {
			writeError(w, r, api.ErrNoRoute)
			return
		}
		w.Header().Set("Cache-Control", "private, no-cache")
		if r.URL.Path == "/" {
			if err := s.welcome(w, r); err != nil {
				writeError(w, r, err)
				return
			}
			if r.URL.Query().Has("key") {
				// Relative, unlike http.Redirect's, so that it holds under a proxy's prefix.
				w.Header().Set("Location", "./")
				w.WriteHeader(http.StatusSeeOther)
				return
			}
		}
		w.Header().Set("ETag", etag())
		fileServer.ServeHTTP(w, r)
	}
}

// editorHandler leaves the rest of the content policy to the editor's own page, since Python needs more than ours allows.
func editorHandler(files fs.FS) http.HandlerFunc {
	fileServer := http.StripPrefix("/bot", http.FileServerFS(files))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
		w.Header().Set("Cache-Control", "no-cache")
		fileServer.ServeHTTP(w, r)
	}
}

func fingerprint(files fs.FS) string {
	hash := sha256.New()
	_ = fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, _ error) error {
		content, _ := fs.ReadFile(files, path) // a folder adds nothing
		hash.Write(content)
		return nil
	})
	return fmt.Sprintf(`W/"%x"`, hash.Sum(nil)[:8])
}
