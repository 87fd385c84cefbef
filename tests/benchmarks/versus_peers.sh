#!/usr/bin/env bash
# versus_peers.sh WORKLOAD [--batch N]: times a workload in every peer and then in reclab, back to back.
# PYTHON names a Python that has PyTorch and JAX.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
workload=${1:?name a workload: photonic, oscillator, gru, router or stieltjes}
shift
runs=("$workload:torch" "$workload:jax")
# PyTorch's GRU is one built-in call, which leaves the compiler nothing to fuse.
[[ $workload == gru ]] || runs+=("$workload:torch-compile")
[[ $workload != photonic ]] || runs+=(photonic_conv:torch photonic_conv:torch-compile)
for run in "${runs[@]}"; do
  # Settings that tie OpenBLAS to an older kernel would slow the peers.
  env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE "${PYTHON:-python3}" "$here/peers.py" "${run%:*}" "${run#*:}" "$@"
done
"$here/../../build/bin/reclab" bench "$workload" --device cpu "$@"
