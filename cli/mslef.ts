#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from 'commander';
import { version } from '../package.json';
import { RECIPES } from './training/recipe-names';

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function fourWeights(text: string): number[] {
  const weights = text.split(',').map(Number);
  if (weights.length !== 4 || !weights.every((weight) => weight >= 0))
    throw new InvalidArgumentError('It must be four numbers with commas between them.');
  return weights;
}

const gateway = new Option('--gateway <url>', 'an OpenAI-compatible gateway; its key comes from MSLEF_GATEWAY_KEY');
const config = new Option('--config <file>', 'a settings file, as the options page exports it');
const replies = new Option('--replies <file>', "where the models' replies are recorded (default: beside the output)");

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
  .addOption(gateway)
  .addOption(config)
  .action(async (paths, options) => (await import('./parse')).parse(paths, options));

program
  .command('synth')
  .description('write fictional resumes, each with its labels')
  .requiredOption('--out <dir>', 'where to write them')
  .option('--count <number>', 'how many', wholeNumber, 1000)
  .option('--seed <number>', 'the same seed gives the same files', wholeNumber, 100)
  .action(async (options) => (await import('./synth')).synth(options));

program
  .command('dataset')
  .description('make training examples from labelled resumes, and split them 80/10/10')
  .argument('<paths...>', 'resumes with NAME.gold.json beside them, corrected exports, or folders of them')
  .requiredOption('--out <dir>', 'where to write the data set')
  .addOption(
    new Option('--method <method>', 'whose prompts to use').choices(['segments', 'paper', 'both']).default('segments'),
  )
  .option('--seed <number>', 'the same seed gives the same split', wholeNumber, 1)
  .option('--max-tokens <number>', 'a longer example is left out and reported', wholeNumber, 8192)
  .option('--teacher <url>', 'an OpenAI-compatible API that labels resumes; its key comes from MSLEF_TEACHER_KEY')
  .option('--teacher-model <name>', "the teacher's model", 'deepseek-flash')
  .action(async (paths, options) => (await import('./dataset')).dataset(paths, options));

program
  .command('finetune')
  .description('tune a model with LoRA, through trl sft')
  .argument('<dataset>', 'a folder that mslef dataset wrote')
  .requiredOption('--recipe <name>', `${RECIPES.join(', ')}, or a YAML file`)
  .requiredOption('--out <dir>', 'the folder of tuned models')
  .option('--name <name>', "the tuned model's name (default: the recipe's)")
  .option('--set <key=value>', "change one of the trainer's settings", (one, all: string[]) => [...all, one], [])
  .option('--gpus <number>', 'how many to use (default: all)', wholeNumber)
  .addOption(new Option('--llama-cpp <dir>', 'a checkout of llama.cpp, to write a GGUF file too').env('LLAMA_CPP'))
  .option('--quantize <type>', "the GGUF file's type, such as Q4_K_M or F16", 'Q8_0')
  .option('--no-train', 'only convert an adapter that is there')
  .action(async (folder, options) => (await import('./finetune')).finetune(folder, options));

program
  .command('gateway')
  .description('serve models on this machine behind one URL, with llama-server')
  .argument('[models...]', 'paper (the default), small, GGUF files or folders of them, or OWNER/REPO/FILE.gguf')
  .option('--port <number>', 'the port, on this machine only', wholeNumber, 8080)
  .option('--out <file>', 'write the settings for the extension here, instead of printing them')
  .option('--yes', 'download without asking')
  .action(async (models, options) => (await import('./gateway')).gateway(models, options));

program
  .command('calibrate')
  .description("fit the voters' weights and the confidence to labelled resumes")
  .argument('<paths...>', 'the validation split, and any other resumes with NAME.gold.json beside them')
  .requiredOption('--out <file>', 'the settings file to write')
  .addOption(gateway)
  .addOption(config)
  .addOption(replies)
  .action(async (paths, options) => (await import('./calibrate')).calibrate(paths, options));

program
  .command('eval')
  .description('score each voter and the votes on labelled resumes')
  .argument('<paths...>', 'resumes with NAME.gold.json beside them, or folders of them')
  .option('--out <dir>', 'where to write the report', 'evaluation')
  .addOption(gateway)
  .addOption(config)
  .addOption(replies)
  .option('--rs <weights>', 'the weights of skills, email, phone and histories in RS', fourWeights, [35, 15, 15, 35])
  .action(async (paths, options) => (await import('./eval')).evaluate(paths, options));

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
