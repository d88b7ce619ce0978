website:
  sidebar:
    contents:
      - index.ipynb
      - section: Tools
        contents:
          - 02_files.ipynb
          - 04_workers.ipynb
      - section: Text
        contents:
          - 10_lines.ipynb
          - 12_reading.ipynb
          - 14_corpus.ipynb
          - 16_datasets.ipynb
          - 18_filtering.ipynb
          - 20_tagging.ipynb
          - 21_treebank.ipynb
          - 22_tokens.ipynb
          - 24_vocabulary.ipynb
          - 26_sample_tags.ipynb
      - section: Method
        contents:
          - 30_stats.ipynb
          - 32_results.ipynb
          - 34_runs.ipynb
          - 35_records.ipynb
          - 36_report.ipynb
          - 38_lessons.ipynb
          - 40_baselines.ipynb
          - 42_training.ipynb
      - section: Tags
        contents:
          - 48_lstm.ipynb
          - 50_language_model.ipynb
          - 52_pretrained.ipynb
          - 54_classifier.ipynb
          - 56_ulmfit.ipynb
          - 57_pretraining.ipynb
          - 58_classification.ipynb
          - 59_looking_inside.ipynb
      - section: Spelling
        contents:
          - 60_sentences.ipynb
          - 62_typos.ipynb
          - 63_dictionary.ipynb
          - 64_seq2seq.ipynb
          - 65_word_statistics.ipynb
          - 66_edit_network.ipynb
          - 67_editor.ipynb
          - 68_spelling.ipynb
          - 69_real_text.ipynb
      - section: Your own work
        contents:
          - 70_prediction.ipynb
          - 72_tokenizing.ipynb
          - 74_cli.ipynb
          - 76_your_corpus.ipynb
          - 78_cluster.ipynb
      - section: At full scale
        contents:
          - 80_speed.ipynb
          - 82_protocol.ipynb
          - 84_tags_answer.ipynb
          - 86_filtering_answer.ipynb
          - 87_blending.ipynb
          - 88_best_effort.ipynb
      - section: Reference
        contents:
          - 90_api.ipynb
          - 92_commands.ipynb
