"""Piper speaks each line of the script, and Whisper writes it down. See benchmarks/README.md.

python -m benchmarks.speech.record FILE

It needs piper-tts, scipy, torch and transformers, and not Custody. Lines that FILE already has
are kept, so a run can be stopped and taken up again.
"""

import argparse
import json
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from benchmarks.speech.script import Line, every_line, read_transcripts, write_transcripts

VOICE_REPOSITORY = "rhasspy/piper-voices"
RECOGNISER = "openai/whisper-base"
SAMPLE_RATE = 16_000
SIGNAL_TO_NOISE_DB = 25
PAUSE_SECONDS = 0.3
MOST_TOKENS = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where to keep the transcripts")
    path = parser.parse_args().file
    torch.set_num_threads(1)
    transcripts = read_transcripts(path) if path.exists() else {}
    lines = every_line()
    for number, line in enumerate(lines, 1):
        if line not in transcripts:
            transcripts[line] = _transcribe(_with_noise(_speak(line), line))
            write_transcripts(path, transcripts)
            print(f"{number} of {len(lines)}", flush=True)


def _speak(line: Line) -> np.ndarray:
    voice = _voice(line.voice)
    audio = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(line.said)])
    return resample_poly(audio, SAMPLE_RATE, voice.config.sample_rate)


def _with_noise(audio: np.ndarray, line: Line) -> np.ndarray:
    level = np.sqrt(np.mean(audio**2)) / 10 ** (SIGNAL_TO_NOISE_DB / 20)
    padded = np.pad(audio, int(PAUSE_SECONDS * SAMPLE_RATE))
    noise = np.random.default_rng(zlib.crc32(line.said.encode())).normal(0, level, len(padded))
    return padded + noise


def _transcribe(audio: np.ndarray) -> str:
    processor, model = _recogniser()
    heard = processor(
        audio, sampling_rate=SAMPLE_RATE, return_tensors="pt", return_attention_mask=True
    )
    tokens = model.generate(**heard, language="en", task="transcribe", max_new_tokens=MOST_TOKENS)
    return processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


@cache
def _voice(name: str) -> PiperVoice:
    locale, speaker, quality = name.split("-")
    model = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    config = Path(hf_hub_download(VOICE_REPOSITORY, f"{model}.json")).read_text(encoding="utf-8")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(VOICE_REPOSITORY, model), options)
    return PiperVoice(session=session, config=PiperConfig.from_dict(json.loads(config)))


@cache
def _recogniser() -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)
    return WhisperProcessor.from_pretrained(RECOGNISER), model


if __name__ == "__main__":
    main()
