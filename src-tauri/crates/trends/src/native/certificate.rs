//! Says in a player's words why a server's certificate was refused.

use std::{error::Error, io, iter};

use caper_messages::{Message, msg};
use rustls::CertificateError::{
    Expired, ExpiredContext, NotValidForName, NotValidForNameContext, NotValidYet, NotValidYetContext,
    UnknownIssuer,
};

/// `None` if `cause` is not about a certificate.
pub(super) fn refusal(cause: &(dyn Error + 'static)) -> Option<Message> {
    // An I/O error does not count the one that it wraps among its sources.
    let layers =
        iter::successors(Some(cause), |error| Some(error.downcast_ref::<io::Error>()?.get_ref()? as _));
    let rustls::Error::InvalidCertificate(why) = layers.last()?.downcast_ref()? else { return None };
    Some(match why {
        UnknownIssuer => msg!("trends-certificate-unsigned"),
        NotValidForName | NotValidForNameContext { .. } => msg!("trends-certificate-other-address"),
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            msg!("trends-certificate-out-of-date")
        }
        _ => msg!("trends-certificate-untrusted"),
    })
}
