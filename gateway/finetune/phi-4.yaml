model_name_or_path: microsoft/phi-4
