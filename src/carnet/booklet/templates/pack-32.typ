#import "packs.typ": pack-sheets

#pack-sheets("pack-32")
