package sgf

import (
	"iter"
	"slices"
	"strings"
)

// A Node is one step of a record: a move, set-up stones or notes, as properties.
// Its first child continues the line, and the others are variations.
// The zero Node is an empty root.
type Node struct {
	parent, child, sibling *Node
	// properties may be shared between nodes: replace the slice, never its moves.
	properties []property
}

// A property is one value; a list of values is several properties with one id.
type property struct {
	id string
	// raw is the value as SGF spells it, escapes included, so that a property of
	// unknown type is written back exactly.
	raw string
}

// Parent returns the node before n, or nil for a root.
func (n *Node) Parent() *Node { return n.parent }

// Next returns n's first child, or nil at the end of a line.
func (n *Node) Next() *Node { return n.child }

// Children returns n's children in order, in a new slice.
func (n *Node) Children() []*Node {
	var children []*Node
	for c := n.child; c != nil; c = c.sibling {
		children = append(children, c)
	}
	return children
}

// MainLine yields n and then each first child down to the end of the line.
func (n *Node) MainLine() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; at != nil && yield(at); at = at.child {
		}
	}
}

// All yields n and every node below it, in the order in which they are written.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; yield(at); {
			if at.child != nil {
				at = at.child
				continue
			}
			for at != n && at.sibling == nil {
				at = at.parent
			}
			if at == n {
				return
			}
			at = at.sibling
		}
	}
}

// Path returns the nodes from the root to n, both included.
func (n *Node) Path() []*Node {
	path := make([]*Node, 0, 320) // room for a whole game
	for at := n; at != nil; at = at.parent {
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// AddChild returns a new, empty last child of n.
func (n *Node) AddChild() *Node {
	link := &n.child
	for *link != nil {
		link = &(*link).sibling
	}
	*link = &Node{parent: n}
	return *link
}

// InsertChild moves a node, with all below it, to that place among n's children,
// counted from 0. A place past the last makes it the last. The node must not be n or above it.
func (n *Node) InsertChild(place int, child *Node) {
	child.Remove()
	link := &n.child
	for ; place > 0 && *link != nil; place-- {
		link = &(*link).sibling
	}
	child.parent, child.sibling, *link = n, *link, child
}

// Copy returns a root with n's properties and no children.
func (n *Node) Copy() *Node { return &Node{properties: slices.Clone(n.properties)} }

// Remove takes n and all below it out of its tree. It does nothing to a root.
func (n *Node) Remove() {
	if n.parent == nil {
		return
	}
	link := &n.parent.child
	for *link != n {
		link = &(*link).sibling
	}
	*link = n.sibling
	n.parent, n.sibling = nil, nil
}

// Promote makes the path from the root to n part of the main line.
func (n *Node) Promote() {
	for at := n; at.parent != nil; at = at.parent {
		parent := at.parent
		at.Remove()
		at.parent, at.sibling, parent.child = parent, parent.child, at
	}
}

// IDs returns the names of n's properties, such as "B" and "C", in order.
func (n *Node) IDs() []string {
	var ids []string
	seen := map[string]bool{}
	for _, p := range n.properties {
		if !seen[p.id] {
			seen[p.id] = true
			ids = append(ids, p.id)
		}
	}
	return ids
}

// Has reports whether n has the property.
func (n *Node) Has(id string) bool { return n.find(id) != nil }

// Get returns a property's first value as plain text, or "" if there is none.
func (n *Node) Get(id string) string {
	if p := n.find(id); p != nil {
		return unescape(p.raw)
	}
	return ""
}

// Values returns all of a property's values as plain text.
func (n *Node) Values(id string) []string {
	var values []string
	for _, p := range n.properties {
		if p.id == id {
			values = append(values, unescape(p.raw))
		}
	}
	return values
}

// Set replaces a property's values, given as plain text; with none, it deletes
// the property. It panics unless id is a capital letter followed by capitals or digits.
func (n *Node) Set(id string, values ...string) {
	if !isPropertyID(id) {
		panic("sgf: bad property name " + id)
	}
	named := func(p property) bool { return p.id == id }
	at := slices.IndexFunc(n.properties, named)
	if at < 0 {
		at = len(n.properties)
	}
	added := make([]property, len(values))
	for i, value := range values {
		added[i] = property{id, escaper.Replace(value)}
	}
	n.properties = slices.Insert(slices.DeleteFunc(slices.Clone(n.properties), named), at, added...)
}

func (n *Node) find(id string) *property {
	for i := range n.properties {
		if n.properties[i].id == id {
			return &n.properties[i]
		}
	}
	return nil
}

func isPropertyID(id string) bool {
	for i := range len(id) {
		if !isUpper(id[i]) && (i == 0 || !isDigit(id[i])) {
			return false
		}
	}
	return id != ""
}

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, "\r\n", "\n", "\r", "\n")

// unescape drops each escaping backslash, and a line break that follows one.
func unescape(raw string) string {
	if !strings.Contains(raw, `\`) {
		return raw
	}
	text := make([]byte, 0, len(raw))
	for i := 0; i < len(raw); i++ {
		if raw[i] == '\\' {
			if i++; i == len(raw) || raw[i] == '\n' {
				continue
			}
		}
		text = append(text, raw[i])
	}
	return string(text)
}
