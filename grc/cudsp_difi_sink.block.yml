# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_difi_sink
label: DIFI Sink (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- {id: address, label: Address, dtype: string, default: 127.0.0.1, hide: none}
- {id: port, label: Port, dtype: int, default: '4991', hide: none}
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: center_freq, label: Center Freq, dtype: real, default: '0', hide: none}
- {id: bits, label: Bits, dtype: int, default: '16', hide: none}
- {id: samples_per_packet, label: Samples Per Packet, dtype: raw, default: '', hide: none}
- {id: stream_id, label: Stream ID, dtype: int, default: '0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
asserts: ['${ 1 <= port <= 65535 }', '${ 1 <= sample_rate }', '${ 4 <= bits <= 16 }', '${ 0 <= stream_id
    <= 4294967295 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.difi_sink(${address}, ${port}, ${sample_rate}, ${center_freq}, ${bits}, ${samples_per_packet
    or None}, ${stream_id}, device=${device})
  callbacks: ['set_center_freq(${center_freq})']
documentation: 'Sends complex samples with a full scale of 1 as a DIFI stream (VITA 49.2 over UDP),
  as fast as

  they arrive.


  address: the receiver''s name or IP address.

  port: the receiver''s port; 1 to 65535.

  sample_rate: the rate for the context packets and the time stamps, in hertz; at least 1.

  center_freq: the frequency for the context packets, in hertz.

  bits: the bits in each of I and Q; 4 to 16.

  samples_per_packet: None takes as many as fit in 1,472 bytes.

  stream_id: distinguishes this stream from others on the same port; 0 to 4294967295.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
