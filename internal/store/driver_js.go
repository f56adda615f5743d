package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"strconv"
	"syscall/js"
)

// connection is as much of a database/sql driver as the store uses. The
// database outlives it, so that database/sql may drop it and connect again.
type connection browser

func (c connection) Connect(context.Context) (driver.Conn, error) { return c, nil }
func (c connection) Open(string) (driver.Conn, error)             { return c, nil }
func (c connection) Driver() driver.Driver                        { return c }
func (connection) Close() error                                   { return nil }
func (connection) Prepare(string) (driver.Stmt, error)            { return nil, errors.ErrUnsupported }

func (c connection) Begin() (driver.Tx, error) {
	_, err := c.run("BEGIN IMMEDIATE", nil)
	return c, err
}

func (c connection) Commit() error {
	_, err := c.run("COMMIT", nil)
	if err != nil {
		_ = c.Rollback() // SQLite may have done so already
	}
	return err
}

func (c connection) Rollback() error {
	_, err := c.run("ROLLBACK", nil)
	return err
}

func (c connection) ExecContext(_ context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	_, err := c.run(query, args)
	return driver.ResultNoRows, err
}

func (c connection) QueryContext(_ context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	all, err := c.run(query, args)
	return &rows{all: all}, err
}

// run returns an array of rows, each an array of values.
func (c connection) run(query string, args []driver.NamedValue) (js.Value, error) {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = toJS(arg.Value)
	}
	result := c.database.Call("run", query, values)
	if code := result.Get("code"); code.Truthy() {
		return js.Undefined(), failure{code.Int(), result.Get("message").String()}
	}
	return result, nil
}

type failure struct {
	code    int
	message string
}

func (f failure) Code() int     { return f.code }
func (f failure) Error() string { return f.message }

// largestExact is the end of the integers that a JavaScript number holds.
const largestExact = 1<<53 - 1

func toJS(value driver.Value) any {
	if number, ok := value.(int64); ok && (number > largestExact || number < -largestExact) {
		return js.Global().Call("BigInt", strconv.FormatInt(number, 10))
	}
	return value
}

type rows struct {
	all  js.Value
	next int
}

// Columns has no names, since the store scans by position.
func (r *rows) Columns() []string {
	if r.all.Length() == 0 {
		return nil
	}
	return make([]string, r.all.Index(0).Length())
}

func (*rows) Close() error { return nil }

func (r *rows) Next(into []driver.Value) error {
	if r.next == r.all.Length() {
		return io.EOF
	}
	row := r.all.Index(r.next)
	r.next++
	for i := range into {
		switch value := row.Index(i); value.Type() {
		case js.TypeString: // also an integer too large for a number, which Scan converts
			into[i] = value.String()
		case js.TypeNumber:
			into[i] = number(value.Float())
		case js.TypeNull:
			into[i] = nil
		default:
			return fmt.Errorf("%w: a column holds bytes", ErrDamaged)
		}
	}
	return nil
}

func number(value float64) driver.Value {
	if whole := int64(value); float64(whole) == value {
		return whole
	}
	return value
}
