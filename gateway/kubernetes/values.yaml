# For the vllm-stack chart of vLLM's production-stack, with a GPU for each model. See docs/team-gateway.md.
servingEngineSpec:
  # The router passes each request's key on, and vLLM checks it.
  vllmApiKey: { secretName: mslef, secretKey: gateway-key }
  startupProbe:
    # An hour, since the first start downloads the weights.
    failureThreshold: 360
  # A second pod could get neither the GPU nor the volume of the one that it replaces.
  strategy: { type: Recreate }
  modelSpec:
    - &model
      name: phi
      modelURL: microsoft/phi-4
      repository: vllm/vllm-openai
      tag: v0.33.0
      replicaCount: 1
      requestCPU: 4
      requestMemory: 32Gi
      requestGPU: 1
      pvcStorage: 50Gi
      hf_token: { secretName: mslef, secretKey: hf-token }
      env:
        - { name: HF_HUB_DISABLE_TELEMETRY, value: '1' }
        - { name: VLLM_NO_USAGE_STATS, value: '1' }
        # A warning about a grammar quotes the reply.
        - { name: VLLM_LOGGING_LEVEL, value: ERROR }
        - { name: LLGUIDANCE_LOG_LEVEL, value: '0' }
      vllmConfig:
        # The chart turns this off unless it is asked for.
        enablePrefixCaching: true
        maxModelLen: 16384
        extraArgs:
          - --served-model-name=phi-4
          - --no-enable-log-requests
          # Only guidance can hold a reply to JSON without spaces, which is what the adapters are tuned on.
          - &compact '--structured-outputs-config={"backend":"guidance","disable_any_whitespace":true}'

    - <<: *model
      name: gemma
      modelURL: google/gemma-2-9b-it
      vllmConfig:
        enablePrefixCaching: true
        maxModelLen: 8192
        extraArgs: [--served-model-name=gemma-2-9b-it, --no-enable-log-requests, *compact]

    - <<: *model
      name: llama
      modelURL: meta-llama/Llama-3.1-8B-Instruct
      vllmConfig:
        enablePrefixCaching: true
        maxModelLen: 8192
        extraArgs: [--served-model-name=llama-3.1-8b-instruct, --no-enable-log-requests, *compact]

routerSpec:
  repository: lmcache/lmstack-router
  tag: v0.1.14
  # At debug it logs each request's headers.
  extraArgs: [--log-level, info]
  ingress:
    enabled: true
    hosts:
      - host: &host gateway.example.org
        # The router's other paths, such as /sleep and /metrics, stay inside the cluster.
        paths:
          - { path: /v1/chat/completions, pathType: Exact }
          - { path: /v1/models, pathType: Exact }
    tls:
      - { secretName: mslef-tls, hosts: [*host] }
