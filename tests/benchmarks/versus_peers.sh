#!/usr/bin/env bash
# versus_peers.sh [--batch N]: times the photonic workload in every peer and then in reclab, back to back.
# PYTHON names a Python that has PyTorch and JAX.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
for run in photonic:torch photonic:torch-compile photonic:jax photonic_conv:torch photonic_conv:torch-compile; do
  # Settings that tie OpenBLAS to an older kernel would slow the peers.
  env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE "${PYTHON:-python3}" "$here/peers.py" "${run%:*}" "${run#*:}" "$@"
done
"$here/../../build/bin/reclab" bench photonic --device cpu "$@"
