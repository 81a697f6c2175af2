/** The files of `gateway/finetune` that `--recipe` takes by name. */
export const RECIPES = ['phi-4', 'gemma-2-9b-it', 'llama-3.1-8b-instruct', 'cpu'];
