package saved

import "tengen/internal/fault"

// MaxListed is the most games and studies that can be added to a list.
const MaxListed = 20_000

// What a store answers that those who write through an interface must tell apart. Test with errors.Is.
var (
	ErrNotFound error = fault.New(fault.NotFound, "nothing is stored under that name")
	ErrStale    error = fault.New(fault.Stale, "it has been changed meanwhile: load it again")
	ErrListFull error = fault.New(fault.TooManyGames, "a list holds %d games at most: delete some", MaxListed).With("limit", MaxListed)
	ErrDamaged  error = fault.New(fault.Damaged, "the database is damaged, or is not Tengen's")
)
