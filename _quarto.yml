project:
  type: website

format:
  html:
    theme: cosmo
    toc: true
    css: styles.css
    filters: [tidy.lua]
    html-math-method: mathml
    code-overflow: wrap
    grid:
      body-width: 1000px

website:
  navbar:
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Guides
        contents:
          - guides/own_data.ipynb
          - guides/csv.ipynb
          - guides/longer_runs.ipynb
          - guides/preferences.ipynb
          - guides/quantize.ipynb
          - guides/compress.ipynb
          - guides/onnx.ipynb
          - guides/own_router.ipynb
          - guides/colab.ipynb
      - section: Reference
        contents:
          - guides/options.ipynb
          - guides/command.ipynb
          - guides/formats.ipynb
          - guides/limits.ipynb
          - guides/results.ipynb
          - guides/architecture.ipynb
      - section: The methods
        contents:
          - 00_routing.ipynb
          - 01_codebooks.ipynb
          - 02_sparse_delta.ipynb
          - 03_hf_adapter.ipynb
          - 04_asvd.ipynb
          - 05_phase14_scale.ipynb
      - section: "core: what every job needs"
        contents:
          - core/allocator.ipynb
          - core/settings.ipynb
          - core/errors.ipynb
          - core/storage.ipynb
          - core/stopping.ipynb
          - core/folders.ipynb
          - core/memory.ipynb
          - core/graphs.ipynb
          - core/hub.ipynb
          - core/display.ipynb
          - core/plots.ipynb
      - section: "data: files to batches"
        contents:
          - data/readers.ipynb
          - data/records.ipynb
          - data/documents.ipynb
          - data/round_trips.ipynb
          - data/templates.ipynb
          - data/tokens.ipynb
          - data/batches.ipynb
      - section: "codec: a matrix in few bytes"
        contents:
          - codec/entropy.ipynb
          - codec/packed.ipynb
          - codec/packing.ipynb
          - codec/study.ipynb
      - section: "deltas: what a delta is"
        contents:
          - deltas/low_rank.ipynb
          - deltas/changes.ipynb
          - deltas/new_tokens.ipynb
          - deltas/fingerprints.ipynb
          - deltas/encoding.ipynb
          - deltas/delta.ipynb
          - deltas/companions.ipynb
          - deltas/peft_export.ipynb
      - section: "models: open, place and patch"
        contents:
          - models/loading.ipynb
          - models/weight_files.ipynb
          - models/fp8.ipynb
          - models/model_context.ipynb
          - models/streaming.ipynb
          - models/quantized_base.ipynb
          - models/experts.ipynb
          - models/cpu_upcast.ipynb
          - models/attention.ipynb
          - models/loss.ipynb
          - models/footprint.ipynb
          - models/planning.ipynb
          - models/peft_adapters.ipynb
          - models/finetunes.ipynb
          - models/merging.ipynb
          - models/trainer.ipynb
          - models/factorized.ipynb
          - models/plain_factors.ipynb
          - models/rewriting.ipynb
      - section: "calibration: what a model does on a text"
        contents:
          - calibration/text.ipynb
          - calibration/stock.ipynb
          - calibration/sampling.ipynb
          - calibration/walker.ipynb
          - calibration/residual.ipynb
          - calibration/matching.ipynb
          - calibration/dataflow.ipynb
          - calibration/statistics.ipynb
          - calibration/accumulators.ipynb
          - calibration/cache.ipynb
      - section: "evaluation: how good a model is"
        contents:
          - evaluation/scoring.ipynb
          - evaluation/divergence.ipynb
          - evaluation/generation.ipynb
          - evaluation/answers.ipynb
          - evaluation/preview.ipynb
      - section: "tuning: choose and train"
        contents:
          - tuning/training.ipynb
          - tuning/routers.ipynb
          - tuning/sensitivity.ipynb
          - tuning/auto.ipynb
          - tuning/block_router.ipynb
          - tuning/loop.ipynb
          - tuning/monitors.ipynb
          - tuning/starting.ipynb
          - tuning/runs.ipynb
          - tuning/distributed.ipynb
          - tuning/peft_methods.ipynb
      - section: "shrink: smaller models"
        contents:
          - shrink/compression.ipynb
          - shrink/texts.ipynb
          - shrink/calibration.ipynb
          - shrink/ranks.ipynb
          - shrink/cutting.ipynb
          - shrink/refit.ipynb
          - shrink/healing.ipynb
          - shrink/distillation.ipynb
          - shrink/compressed.ipynb
          - shrink/delta_packing.ipynb
          - shrink/weighing.ipynb
      - section: "gguf: quantize for llama.cpp"
        contents:
          - gguf/quantization.ipynb
          - gguf/sizes.ipynb
          - gguf/judging.ipynb
          - section: "the stages of a job"
            contents:
              - gguf/job.ipynb
              - gguf/study.ipynb
              - gguf/making.ipynb
              - gguf/quantized.ipynb
              - gguf/workers.ipynb
              - gguf/workload.ipynb
          - section: "types and rounding"
            contents:
              - gguf/encoders.ipynb
              - gguf/codebook_types.ipynb
              - gguf/codebook_rounding.ipynb
              - gguf/quant_types.ipynb
              - gguf/rounding.ipynb
              - gguf/damping.ipynb
              - gguf/rounder.ipynb
              - gguf/streams.ipynb
              - gguf/folding.ipynb
              - gguf/rotation.ipynb
              - gguf/packed.ipynb
              - gguf/healing.ipynb
          - section: "measuring and choosing"
            contents:
              - gguf/sample.ipynb
              - gguf/fisher.ipynb
              - gguf/inputs.ipynb
              - gguf/experts.ipynb
              - gguf/calibration.ipynb
              - gguf/activations.ipynb
              - gguf/survey.ipynb
              - gguf/choices.ipynb
              - gguf/presets.ipynb
              - gguf/budget.ipynb
              - gguf/running_memory.ipynb
              - gguf/fidelity.ipynb
              - gguf/too_few_bits.ipynb
          - section: "architectures"
            contents:
              - gguf/families.ipynb
              - gguf/any_model.ipynb
              - gguf/converter.ipynb
              - gguf/template.ipynb
              - gguf/layout.ipynb
              - gguf/tracing.ipynb
              - gguf/template_check.ipynb
              - gguf/replica.ipynb
              - gguf/conformance.ipynb
          - section: "the file"
            contents:
              - gguf/contents.ipynb
              - gguf/description.ipynb
              - gguf/weights.ipynb
              - gguf/vocabulary.ipynb
              - gguf/writer.ipynb
              - gguf/parts.ipynb
              - gguf/adapter.ipynb
              - gguf/mmproj.ipynb
          - section: "publishing and running"
            contents:
              - gguf/naming.ipynb
              - gguf/imatrix.ipynb
              - gguf/card.ipynb
              - gguf/ollama.ipynb
              - gguf/go_template.ipynb
              - gguf/llama_cpp.ipynb
      - section: "bench: compare with peers"
        contents:
          - bench/quantization_quality.ipynb
          - bench/few_bits.ipynb
          - bench/on_a_gpu.ipynb
          - bench/llama_quantize.ipynb
          - bench/mock_files.ipynb
          - bench/architectures.ipynb
          - bench/tiny_architectures.ipynb
          - bench/recipes.ipynb
          - bench/finetuning_quality.ipynb
          - bench/compression_quality.ipynb
          - bench/comparing.ipynb
          - bench/trials.ipynb
          - bench/gains.ipynb
          - bench/operations.ipynb
          - bench/verdict.ipynb
          - bench/workloads.ipynb
          - bench/shapes.ipynb
          - bench/headlines.ipynb
      - section: "top: what users call"
        contents:
          - top/api.ipynb
          - top/jobs.ipynb
          - top/cli.ipynb
          - top/widgets.ipynb
          - top/selftest.ipynb
          - top/gpu.ipynb
          - top/stops.ipynb
          - top/mps.ipynb
          - top/compat.ipynb
          - top/testing.ipynb

metadata-files: [nbdev.yml]
