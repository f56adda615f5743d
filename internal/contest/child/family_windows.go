package child

import (
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is a job object. Closing it kills its processes, so they also end
// when this program does.
type family struct{ *job }

type job struct {
	mu     sync.Mutex
	handle windows.Handle
	cpu    time.Duration // at the last look
}

// jobAccounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION; times are in 100 ns.
type jobAccounting struct {
	userTime, kernelTime int64
	_                    [2]int64
	_                    [4]uint32
}

func startFamily(cmd *exec.Cmd) (family, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return family{}, err
	}
	f := family{&job{handle: handle}}
	if err := f.start(cmd); err != nil {
		f.kill()
		return family{}, err
	}
	return f, nil
}

func (f family) start(cmd *exec.Cmd) error {
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	var pinner runtime.Pinner
	pinner.Pin(limits)
	defer pinner.Unpin()
	_, err := windows.SetInformationJobObject(f.handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err != nil {
		return err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return err
	}
	// This fails for a program that has ended already, which is no fault.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(f.handle, windows.Handle(process))
	})
	return nil
}

func (f family) kill() {
	f.mu.Lock()
	defer f.mu.Unlock()
	_ = windows.CloseHandle(f.handle)
	f.handle = windows.InvalidHandle
}

func (f family) usage() (Usage, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	times, err := query[jobAccounting](f.handle, windows.JobObjectBasicAccountingInformation)
	if err != nil {
		return Usage{}, err
	}
	limits, err := query[windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION](f.handle, windows.JobObjectExtendedLimitInformation)
	if err != nil {
		return Usage{}, err
	}
	before := f.cpu
	f.cpu = time.Duration(times.userTime+times.kernelTime) * 100
	return Usage{CPU: f.cpu, Memory: int64(limits.PeakJobMemoryUsed), Runnable: f.cpu > before}, nil
}

func query[T any](handle windows.Handle, class int32) (*T, error) {
	info := new(T)
	// The call takes an address as a number, so the value must not move.
	var pinner runtime.Pinner
	pinner.Pin(info)
	defer pinner.Unpin()
	return info, windows.QueryInformationJobObject(handle, class, uintptr(unsafe.Pointer(info)), uint32(unsafe.Sizeof(*info)), nil)
}
