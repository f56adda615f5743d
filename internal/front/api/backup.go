package api

import (
	"tengen/internal/app"
	"tengen/internal/app/backup"
)

var backups = []Operation{{
	Route:   "GET backup",
	Summary: "Download all the caller's games, studies and progress as one file",
	Details: "The refusal is `backup_too_large`.",
	Handler: downloads(AnyFile, func(c *Call) (app.File, error) { return c.App.BackUp(c.Context, c.Owner) }),
}, {
	Route:   "POST backup/restore",
	Summary: "Merge a backup into what the caller has, all of it or none",
	Details: "It takes nothing away, and doing it again changes nothing. Refusals are `not_backup`, `backup_damaged`, `backup_newer`, " +
		"`backup_too_large`, `file_too_large`, `too_many_games`, and `stale` if a game that it would update changes meanwhile.",
	Handler: uploads(backup.MaxFileBytes, func(c *Call, file []byte) (app.RestoredView, error) {
		return c.App.Restore(c.Context, c.Owner, file)
	}),
}}
