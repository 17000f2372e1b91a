### Caper files, share codes, import and export
