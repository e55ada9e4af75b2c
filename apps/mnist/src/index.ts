export { mnistCommand } from './command.js'
