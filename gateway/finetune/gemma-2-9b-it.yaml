model_name_or_path: google/gemma-2-9b-it
# The faster attention skips Gemma 2's soft-capping.
attn_implementation: eager
