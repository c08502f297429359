package ui

import (
	"os/exec"

	tea "github.com/charmbracelet/bubbletea"
)

// Run lends the terminal to another program, and calls done when that has ended.
func (a *App) Run(program *exec.Cmd, done func(error)) {
	a.commands = append(a.commands, tea.ExecProcess(program, func(err error) tea.Msg {
		return finished(func() {
			a.commands = append(a.commands, tea.EnableMouseCellMotion) // Bubble Tea takes all back but the mouse
			done(err)
		})
	}))
}
