//! The player's own files, in and out. Both go in parts, since a backup may be large.

use std::io::{self, BufReader, Cursor, Read, Write};

use caper_backend::PickedFile;
use js_sys::Uint8Array;

use crate::script::{self, IncomingFile, OutgoingFile};

const PART_BYTES: usize = 1 << 20;

pub fn open(file: IncomingFile) -> PickedFile {
    PickedFile { name: file.name(), contents: Box::new(Reader { file, part: Cursor::default() }) }
}

/// The player gets nothing unless all of `contents` can be read.
pub fn save(name: &str, contents: &mut dyn Read) -> io::Result<()> {
    let mut file = script::with(|services| services.create_file(name));
    io::copy(&mut BufReader::with_capacity(PART_BYTES, contents), &mut file)?;
    file.finish();
    Ok(())
}

struct Reader {
    file: IncomingFile,
    part: Cursor<Vec<u8>>,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.part.position() == self.part.get_ref().len() as u64 {
            self.part = Cursor::new(self.file.read().map_err(script::io_error)?);
        }
        self.part.read(buffer)
    }
}

impl Write for OutgoingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        OutgoingFile::write(self, Uint8Array::from(bytes)).map_err(script::io_error)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
