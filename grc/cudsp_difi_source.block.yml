# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_difi_source
label: DIFI Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- {id: address, label: Address, dtype: string, default: 127.0.0.1, hide: none}
- {id: port, label: Port, dtype: int, default: '4991', hide: none}
- {id: stream_id, label: Stream ID, dtype: raw, default: '', hide: none}
- {id: bits, label: Bits, dtype: raw, default: '', hide: none}
- id: fill_gaps
  label: Fill Gaps
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ 0 <= port <= 65535 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] ==
    ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.difi_source(${address}, ${port}, ${stream_id or None}, ${bits or None}, bool((${fill_gaps})),
    device=${device})
  callbacks: []
documentation: "Receives a DIFI stream (VITA 49.2 over UDP) as complex samples with a full scale of\
  \ 1.\n\nIt reorders late packets, drops duplicates, and adds the tags rx_time, rx_rate, rx_freq\
  \ and gap.\n\naddress: the address of an interface or a multicast group; empty for all interfaces.\n\
  port: the UDP port to listen on. With 0 the system chooses one, which port() returns; 0 to\n   \
  \ 65535.\nstream_id: the ID of the stream to receive; None takes the ID of the first packet.\nbits:\
  \ the bits in each of I and Q, 4 to 16, until a context packet gives the size. With None,\n    data\
  \ waits for a context packet.\nfill_gaps: whether to replace lost samples with zeros.\ndevice: 'auto',\
  \ 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
