#!/usr/bin/env node
import { program } from 'commander';
import { version } from '../package.json';
import { parseCommand } from './parse';

program.name('mslef').description('Read resumes into structured fields.').version(version).addCommand(parseCommand);

await program.parseAsync().catch((error: Error) => program.error(`mslef: ${error.message}`));
