"""Benchmarks. Each module runs by itself, and `python -m tests.bench` runs them all."""
