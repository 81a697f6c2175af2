# What every recipe starts from. The keys are those of `trl sft`.
use_peft: true
lora_r: 16
lora_alpha: 32
# Phi-4 fuses its projections, so a list of Llama's names would silently miss most of them.
lora_target_modules: all-linear
learning_rate: 2.0e-4
num_train_epochs: 3
warmup_steps: 10
per_device_train_batch_size: 1
per_device_eval_batch_size: 1
gradient_accumulation_steps: 8
completion_only_loss: true
# TRL cuts longer examples without a word. `mslef dataset` has left out those that a model cannot hold.
max_length: null
# The default would evaluate on the test split.
dataset_test_split: validation
eval_strategy: epoch
save_strategy: epoch
save_total_limit: 1
dtype: bfloat16
report_to: none
