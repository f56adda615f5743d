// Package largepage allocates tables on pages of 2 MB, where the system has them.
// On small pages a large table outnumbers the addresses that a processor remembers.
package largepage
