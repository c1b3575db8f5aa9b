# SPDX-License-Identifier: GPL-3.0-or-later
file_source:
  block: file_source
  keeps_header: true
  category: Sources and Sinks
  help: |-
    Reads items from a file, with several threads, or from a pipe, as they come.

    It runs on the CPU whatever its device, and fills the buffer from which a GPU block uploads.
  arguments:
    itemsize itemsize: bytes in an item
    path filename: {help: a file or a pipe, grc: file}
    bool repeat = False: {help: starts a file again at its end, grc: repeat = True}
    int offset = 0: {help: the first item, range: [0, INT64_MAX]}
    int len = 0: {help: 'how many items, or 0 for all', range: [0, INT64_MAX], grc: length}
  methods:
    bool seek(int seek_point, int whence): In items, within the part that is read. With SEEK_END it counts backwards. False if it cannot.
    open(path filename, bool repeat, int offset = 0, int len = 0): Goes on with another file.
    close(): Ends the stream.
    set_begin_tag(pmt val): Unless it is PMT_NIL, this key tags the first item of each pass with the pass's number.
  stock: {module: blocks, grc: blocks_file_source}
  grc:
    on_host: true
    inputs: []
    fields: {file: 'file_open = ', begin_tag: raw = pmt.PMT_NIL}
    then: ['set_begin_tag(${begin_tag})']
    callbacks: ['open(${file}, bool((${repeat})), ${offset}, ${length})']

file_sink:
  block: file_sink
  keeps_header: true
  category: Sources and Sinks
  help: |-
    Writes items to a file or a pipe. A failed write ends it with an error, and what was written stays.

    It runs on the CPU whatever its device.
  arguments:
    itemsize itemsize: bytes in an item
    path filename: {help: a file or a pipe, grc: file}
    bool append = False: keeps what the file holds
  methods:
    bool open(path filename): Goes on in another file. False if that cannot be opened.
    close(): Drops the items until the next open().
    set_unbuffered(bool unbuffered): Has no effect, since items are always written at once.
    do_update(): Has no effect, since open() and close() act at once.
  stock: {module: blocks, grc: blocks_file_sink}
  grc:
    on_host: true
    outputs: []
    fields: {file: 'file_save = ', unbuffered: bool = False | True}
    hide: {unbuffered: all}
    callbacks: ['open(${file})']
