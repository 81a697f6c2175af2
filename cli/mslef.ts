#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from 'commander';
import { version } from '../package.json';

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

// A reader such as `head` closes the pipe when it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : program.error(`mslef: ${error.message}`),
);

// Each command's code is loaded only when it runs.
program.name('mslef').description('Read resumes into structured fields.').version(version);

program
  .command('parse')
  .description('parse resumes on this machine, or with the models on a gateway')
  .argument('<paths...>', 'resume files, or folders of them')
  .addOption(
    new Option('--format <format>', 'what to write').choices(['json', 'jsonresume', 'paper', 'csv']).default('json'),
  )
  .option('--out <dir>', 'write one file for each resume, instead of printing')
  .option('--gateway <url>', 'an OpenAI-compatible gateway; its key comes from MSLEF_GATEWAY_KEY')
  .option('--config <file>', 'a settings file, as the options page exports it')
  .action(async (paths, options) => (await import('./parse')).parse(paths, options));

program
  .command('synth')
  .description('write fictional resumes, each with its labels')
  .requiredOption('--out <dir>', 'where to write them')
  .option('--count <number>', 'how many', wholeNumber, 1000)
  .option('--seed <number>', 'the same seed gives the same files', wholeNumber, 100)
  .action(async (options) => (await import('./synth')).synth(options));

const train = program.command('train').description("retrain the on-device reader's weights, in a checkout");
const weightsFolder = new Option('--out <dir>', 'where to write the weights').default('core/reader/weights');

train
  .command('reader')
  .description('train on generated resumes')
  .option('--count <number>', 'how many to generate', wholeNumber, 8000)
  .addOption(weightsFolder)
  .action(async (options) => (await import('./train')).reader(options));

train
  .command('department')
  .description('train the department classifier, and cross-validate it')
  .argument('<folder>', 'resumes, in one folder for each department')
  .addOption(weightsFolder)
  .action(async (folder, options) => (await import('./train')).department(folder, options));

await program.parseAsync().catch((error: Error) => program.error(`mslef: ${error.message}`));
