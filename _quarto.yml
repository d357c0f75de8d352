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
          - guides/compress.ipynb
          - guides/own_router.ipynb
          - guides/colab.ipynb
          - 11_widgets.ipynb
      - section: Reference
        contents:
          - guides/command.ipynb
          - 23_api.ipynb
          - 20_settings.ipynb
          - guides/formats.ipynb
          - guides/limits.ipynb
          - guides/results.ipynb
      - section: Benchmarks
        contents:
          - 05_phase14_scale.ipynb
          - 43_shrinking.ipynb
          - 47_study.ipynb
      - section: Fine-tuning
        contents:
          - 08_training.ipynb
          - 66_route.ipynb
          - 27_runs.ipynb
          - 26_evaluation.ipynb
          - 28_merging.ipynb
          - 63_adapters.ipynb
          - 65_trainer.ipynb
          - 64_hub.ipynb
          - 02_sparse_delta.ipynb
          - 30_directions.ipynb
          - 52_shared.ipynb
          - 06_sensitivity.ipynb
          - 31_auto.ipynb
          - 53_routed.ipynb
          - 32_routers.ipynb
          - 24_probing.ipynb
          - 19_loss.ipynb
          - 21_loop.ipynb
      - section: Scale
        contents:
          - 56_planning.ipynb
          - 58_footprint.ipynb
          - 07_streaming.ipynb
          - 55_widening.ipynb
          - 57_team.ipynb
          - 15_memory.ipynb
          - 44_shapes.ipynb
      - section: Compressing
        contents:
          - 09_compression.ipynb
          - 04_asvd.ipynb
          - 38_ranks.ipynb
          - 40_calibration.ipynb
          - 41_healing.ipynb
          - 39_factorized.ipynb
          - 42_compressed.ipynb
      - section: Packing
        contents:
          - 00_routing.ipynb
          - 01_codebooks.ipynb
          - 48_packing.ipynb
          - 49_delta_packing.ipynb
          - 46_packed.ipynb
          - 51_changes.ipynb
          - 45_entropy.ipynb
      - section: Comparing
        contents:
          - 37_comparing.ipynb
          - 33_baselines.ipynb
          - 34_trials.ipynb
          - 36_verdict.ipynb
          - 35_workloads.ipynb
      - section: Data
        contents:
          - 60_documents.ipynb
          - 59_readers.ipynb
          - 61_tokens.ipynb
          - 13_corpus.ipynb
      - section: Models and files
        contents:
          - 03_hf_adapter.ipynb
          - 18_loading.ipynb
          - 54_sources.ipynb
          - 50_model_files.ipynb
          - 29_shards.ipynb
          - 17_delta.ipynb
          - 25_run_folder.ipynb
          - 14_storage.ipynb
      - section: Faces and tests
        contents:
          - 12_cli.ipynb
          - 10_plots.ipynb
          - 62_cards.ipynb
          - 16_errors.ipynb
          - 22_testing.ipynb

metadata-files: [nbdev.yml]
