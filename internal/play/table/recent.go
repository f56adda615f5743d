package table

import "slices"

// recent lists what is kept for owners and could be made again, the least
// recently used first. Past a limit that one gives way, so no one is refused.
type recent[T comparable] []kept[T]

type kept[T comparable] struct {
	owner string
	item  T
}

// add puts a new item last. If its owner then has more than each, or the list
// more than all, it takes out the item that gives way and returns it.
func (r *recent[T]) add(owner string, item T, each, all int) (surplus T, ok bool) {
	*r = append(*r, kept[T]{owner, item})
	oldest, owned := 0, 0
	for i, k := range slices.Backward(*r) {
		if k.owner == owner {
			oldest, owned = i, owned+1
		}
	}
	switch {
	case owned > each:
		surplus = (*r)[oldest].item
	case len(*r) > all:
		surplus = (*r)[0].item
	default:
		return surplus, false
	}
	r.remove(surplus)
	return surplus, true
}

// remove takes an item out if it is there, and returns whose it was.
func (r *recent[T]) remove(item T) (owner string, ok bool) {
	i := slices.IndexFunc(*r, func(k kept[T]) bool { return k.item == item })
	if i < 0 {
		return "", false
	}
	owner = (*r)[i].owner
	*r = slices.Delete(*r, i, i+1)
	return owner, true
}

// touch makes an item the most recently used.
func (r *recent[T]) touch(item T) {
	if owner, ok := r.remove(item); ok {
		*r = append(*r, kept[T]{owner, item})
	}
}
