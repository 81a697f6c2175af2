# Usage: serve.sh NAME BASE [OPTION...]
# Serves the adapter in /adapters/NAME under NAME, or the base model if there is no such folder.
name=$1 base=$2
shift 2

if [ -d "/adapters/$name" ]; then
  echo "$name is $base with the adapter in /adapters/$name."
  set -- --enable-lora --max-lora-rank=16 "--lora-modules=$name=/adapters/$name" "$@"
else
  echo "$name is the stock $base, since there is no /adapters/$name."
  set -- "--served-model-name=$name" "$@"
fi

# Only guidance can hold a reply to JSON without spaces, which is what the adapters are tuned on.
exec vllm serve "$base" --max-model-len=8192 --max-num-seqs=32 --no-enable-log-requests \
  --structured-outputs-config '{"backend":"guidance","disable_any_whitespace":true}' "$@"
