# Three models on one 80 GB GPU, behind one endpoint. See docs/team-gateway.md.
name: mslef

x-model: &model
  image: vllm/vllm-openai:v0.33.0
  entrypoint: [sh, /serve.sh]
  restart: unless-stopped
  shm_size: 4gb
  environment:
    HF_TOKEN: ${HF_TOKEN:?Gemma and Llama need a Hugging Face token}
    HF_HUB_DISABLE_TELEMETRY: 1
    VLLM_NO_USAGE_STATS: 1
    # A warning about a grammar quotes the reply.
    VLLM_LOGGING_LEVEL: ${VLLM_LOGGING_LEVEL:-ERROR}
    LLGUIDANCE_LOG_LEVEL: 0
  volumes:
    - ./serve.sh:/serve.sh:ro
    - ${ADAPTERS:-./adapters}:/adapters:ro
    - cache:/root/.cache
  healthcheck:
    test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
    interval: 10s
    # The first start downloads the weights.
    start_period: 2h

services:
  # Each waits for the one before, since processes that start together misjudge the memory that is free.
  phi:
    <<: *model
    command: [phi-4, microsoft/phi-4, '--gpu-memory-utilization=${PHI_MEMORY:-0.41}']
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, capabilities: [gpu], device_ids: ['${PHI_GPU:-0}'] }]

  gemma:
    <<: *model
    command: [gemma-2-9b-it, google/gemma-2-9b-it, '--gpu-memory-utilization=${GEMMA_MEMORY:-0.30}']
    depends_on:
      phi: { condition: service_healthy }
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, capabilities: [gpu], device_ids: ['${GEMMA_GPU:-0}'] }]

  llama:
    <<: *model
    command: [llama-3.1-8b-instruct, meta-llama/Llama-3.1-8B-Instruct, '--gpu-memory-utilization=${LLAMA_MEMORY:-0.24}']
    depends_on:
      gemma: { condition: service_healthy }
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, capabilities: [gpu], device_ids: ['${LLAMA_GPU:-0}'] }]

  proxy:
    image: haproxy:3.2-alpine
    restart: unless-stopped
    ports: ['${PORT:-443}:8443']
    environment:
      GATEWAY_KEY: ${GATEWAY_KEY:?Make one with openssl rand -hex 32}
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
      - ./models.json:/usr/local/etc/haproxy/models.json:ro
    secrets: [tls.pem]

secrets:
  tls.pem:
    file: ./tls.pem

volumes:
  cache:
