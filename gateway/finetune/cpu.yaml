# A small model, for trying the chain without a GPU. Few steps fit, so each is large and has one example.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
use_cpu: true
dtype: float32
bf16: false
gradient_checkpointing: false
gradient_accumulation_steps: 1
learning_rate: 1.0e-3
lora_dropout: 0
max_steps: 400
eval_strategy: 'no'
save_strategy: 'no'
