import { InputError } from '@nigh/datasets'
import { printable } from '@nigh/kit'
import { mnistCommand } from '@nigh/mnist'
import { renderCommand } from '@nigh/renderer/command'
import { Command, CommanderError } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { dataCommands } from './data/commands.js'

const BAD_INPUT = 2

const program = new Command('nigh')
  .description('Nearest-neighbour search and learning in any metric space')
  .version(manifest.version)
  .exitOverride()
for (const command of [...dataCommands(), mnistCommand(), renderCommand()])
  program.addCommand(command.copyInheritedSettings(program))
program.showHelpAfterError('(options follow a command, as in "nigh mnist --k 3")')

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough is no fault.
  if (error.code === 'EPIPE') return
  console.error(`error: the results could not be written: ${error.message}`)
  process.exitCode = 1
})

try {
  await program.parseAsync()
} catch (error) {
  // Commander has already printed its own errors, and its help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT
  else if (error instanceof InputError) {
    for (const line of error.message.split('\n')) console.error(`error: ${printable(line)}`)
    process.exitCode = BAD_INPUT
  } else throw error
}
