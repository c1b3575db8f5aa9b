# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_display_tap
label: Display Tap (cudsp)
category: '[cudsp]/Streams'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- {id: frame, label: Frame, dtype: int, default: '1024', hide: none}
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: update_time, label: Update Time, dtype: real, default: '0.1', hide: none}
- id: whole_frames
  label: Whole Frames
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: num_ports, label: Num Ports, dtype: int, default: '1', hide: part}
- {id: display, label: ID of Display, dtype: string, default: '', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_ports}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_ports}'}
asserts: ['${ vlen >= 1 }', '${ num_ports >= 1 }', '${ 1 <= frame }', '${ 0 <= sample_rate <= 1000000000000000.0
    }', '${ 0 <= update_time <= 1000000000000000.0 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: 'cudsp.display_tap(${type.size}*${vlen}, ${frame}, ${sample_rate}, ${update_time}, bool((${whole_frames})),
    device=${device})

    % if display():

    cudsp.follow_menus(self.${id}, lambda: getattr(self, ${display}, None))

    % endif'
  callbacks: ['set_sample_rate(${sample_rate})', 'set_update_time(${update_time})']
documentation: "Passes one frame of items in each update_time, so that only what a display draws leaves\
  \ the GPU.\n\nThe other items are dropped with their tags. Time is measured by counting items, not\
  \ by the\nclock. Each input has its own output, and all stay aligned.\nIf frames would overlap,\
  \ all items pass. A last frame that is not full is dropped.\n\nitemsize: bytes in an item.\nframe:\
  \ the number of consecutive items that pass, such as the display's FFT size or number of\n    points;\
  \ at least 1.\nsample_rate: the input's rate, in items per second; 0 to 1000000000000000.0.\nupdate_time:\
  \ the time from the start of one frame to the start of the next, in seconds; 0 to\n    1000000000000000.0.\n\
  whole_frames: rounds the spacing of the frames to a whole number of frames, so that a pattern\n\
  \    that repeats with the frame stands still on the display.\ndevice: 'auto', 'cpu', 'cuda' or\
  \ 'cuda:N'."
file_format: 1
